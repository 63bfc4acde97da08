export const creditsUrl = '/credits';
export const creditOffersUrl = '/credits/offers';
export const coachingUrl = '/coaching';
export const pathwaysUrl = '/pathways';
export const scholarshipsUrl = '/scholarships';
export const familyUrl = '/family';
