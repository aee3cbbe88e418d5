"""Where riding joins the classic turn."""
