"""The Garage, where a Road War gang builds its rigs and recruits its crew."""
