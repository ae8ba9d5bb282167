"""What all games share. Pure: no SQL, no Qt, no paper."""
