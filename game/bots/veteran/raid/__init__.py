"""`veteran` in the Tank Park raid."""
