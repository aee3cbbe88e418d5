"""The 2018 rules, with alternating activations, and Road War's vehicles."""
