"""What any roster may hold. A campaign keeps within them, so that its gangs can be written as rosters."""

LONGEST_GANG_NAME = 40
LONGEST_FIGHTER_NAME = 30  # or a vehicle's
MOST_KIT = 20
