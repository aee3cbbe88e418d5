"""The Lab: setting up a study, running it, and its report, in the window and as a web page."""
