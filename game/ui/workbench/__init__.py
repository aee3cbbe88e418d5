"""What the Garage and the recruiting screen share: the frame round a gang that is being built, and its rows."""
