/** Ways to make the stand-in go wrong, as Stripe and the network can. */
export const faults = {
  isDown: false,
  /** A write takes effect, but its caller never hears. */
  losesReplies: false,
  dropsWebhooks: false,
};
