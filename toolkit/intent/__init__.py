"""One hidden goal, where acting on the wrong one is costly (Doshi and Roy's wheelchair)."""
