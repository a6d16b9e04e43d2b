// What a visitor of the demo does.
import { expect } from './support/test.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const messageBox = (page) => page.getByLabel('Message', { exact: true });
export const finished = (page, text) => expect(page.getByText(text).last()).toBeVisible();

export async function say(page, text) {
  await messageBox(page).pressSequentially(text);
  await page.keyboard.press('Enter');
}

export async function startChat(page, site, speed = 30) {
  await page.goto(`${site}?speed=${speed}`);
  await press(page, 'New chat');
}

/** Opens the demo, and waits for the point at which its first story stands still. */
export async function reachApproval(page, site) {
  await page.goto(`${site}?speed=30`);
  await expect(button(page, 'Allow')).toBeVisible();
}
