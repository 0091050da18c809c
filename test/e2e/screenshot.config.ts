import config from './playwright.config';

export default { ...config, testMatch: 'screenshot.ts' };
