/** In whole seconds, as events and links hold it. */
export const now = () => Math.floor(Date.now() / 1000);
