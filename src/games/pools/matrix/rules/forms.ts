// To be written.
export const FORMS_PENDING = true;
