// The arithmetic of grunt groups: their one attack and their morale (C11, C12).
export const MOST_PROFESSIONAL_RATING = 10;
