"""What a game implements, and the state that its rules work out. Pure: no SQL, no Qt, no paper."""
