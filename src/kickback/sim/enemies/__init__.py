"""The general parts that enemies are built from, and the loop that runs them."""
