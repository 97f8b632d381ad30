"""What Act I's arenas are known by: their palettes and landmarks. Another level can use them without building one."""
