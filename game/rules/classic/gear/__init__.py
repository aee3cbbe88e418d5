"""What rare weapons and gear do in a battle."""
