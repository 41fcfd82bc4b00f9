// To be written.
export const HOSTS_PENDING = true;
