/** What a production site refuses to start without. */
export const production = {
  FERNPATH_MODE: 'production',
  BASE_URL: 'http://learn.school.example',
  SECRET_KEY: 'a key that is only ever used in tests',
};
