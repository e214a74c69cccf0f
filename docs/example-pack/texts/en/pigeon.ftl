monster-pigeon = Platform Pigeon
monster-pigeon-hint = Keep moving while it aims, and stand between its wings when it flaps.
room-pigeon_loft = Pigeon Loft
