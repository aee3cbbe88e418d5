"""Finding, buying and handing out kit and bikes."""
