"""What the coach has to say: first explanations, cautions, and the review of a battle."""
