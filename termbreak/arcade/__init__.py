"""The SSH server. Each visit is a process of its own; docs/architecture.md has the plan."""
