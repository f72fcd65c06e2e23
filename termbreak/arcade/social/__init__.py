"""What visitors send each other: challenges, reactions and runs to race."""
