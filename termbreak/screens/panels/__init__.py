"""The panels that open over other screens: legend, high scores, settings and a result."""
