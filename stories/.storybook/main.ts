import type { StorybookConfig } from '@storybook/web-components-vite';

export default {
  stories: ['../*.stories.{ts,tsx}'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  framework: '@storybook/web-components-vite',
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (config) => ({
    ...config,
    resolve: { ...config.resolve, tsconfigPaths: true },
    build: {
      ...config.build,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  }),
} satisfies StorybookConfig;
