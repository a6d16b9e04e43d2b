/** Runs the app's callback. If it throws or rejects, that is reported and nothing else stops. */
export async function guard(callback: () => unknown): Promise<void> {
  try {
    await callback();
  } catch (error) {
    console.error(error);
  }
}
