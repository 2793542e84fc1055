export async function whenVisible() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener('visibilitychange', resolve, { once: true });
    });
  }
}

/**
 * Hidden tabs are throttled, so what is timed in one is worthless.
 * @param {() => Promise<void>} work
 */
export async function staysVisibleDuring(work) {
  await whenVisible();
  let visible = true;
  const onChange = () => {
    visible = false;
  };
  document.addEventListener('visibilitychange', onChange, { once: true });
  await work();
  document.removeEventListener('visibilitychange', onChange);
  return visible;
}
