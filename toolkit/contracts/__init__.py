"""What kinds of domain, simulators and policies promise each other. Shared code knows nothing else."""
