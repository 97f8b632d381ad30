"""What each command of the command line does. They are imported only when run."""
