"""The colours that effects share."""

FLASH = (255, 190, 96)
EMBER = (255, 120, 36)
HOT = (255, 246, 214)
PLASMA = (70, 180, 255)
SOOT = (46, 42, 44)
SMOKE = (150, 148, 152)
