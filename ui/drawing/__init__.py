"""Drawing maps, diagrams and sheets on any Qt paint device."""
