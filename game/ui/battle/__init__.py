"""The battle screen. It holds no rule: it shows questions, previews and events, and gives orders."""
