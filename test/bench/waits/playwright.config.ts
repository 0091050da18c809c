import config from '../../e2e/playwright.config';

export default { ...config, testMatch: 'waits.ts', outputDir: '../../../test-results', timeout: 900_000 };
