// Served in place of js.stripe.com. It draws a number box as Stripe's frame would, and its bank's check is an
// overlay on the page's body, as Stripe's is.
window.Stripe = (publicKey) => ({
  elements: ({ clientSecret }) => ({
    clientSecret,
    create: () => ({
      mount: (slot) => (slot.innerHTML = '<label>Card number <input id="card-number"></label>'),
      destroy() {},
    }),
  }),

  async confirmSetup({ elements: { clientSecret }, redirect }) {
    if (publicKey !== 'pk_test_journey' || redirect !== 'if_required')
      throw new Error('Stripe.js was misused.');
    const number = document.getElementById('card-number').value;
    const answer = await window.askStripe({ clientSecret, number });
    const { status, paymentMethodId } =
      answer.status === 'requires_action' ? await challenge({ clientSecret, number }) : answer;
    return status === 'succeeded'
      ? { setupIntent: { status, payment_method: paymentMethodId } }
      : { error: { type: 'card_error', message: 'Your card has been declined.' } };
  },

  handleNextAction: async ({ clientSecret }) => ({ paymentIntent: await challenge({ clientSecret }) }),
});

async function challenge(asked) {
  const overlay = Object.assign(document.createElement('button'), { textContent: 'Complete 3-D Secure' });
  overlay.style.cssText = 'position: fixed; inset: 0; z-index: 2147483647';
  await new Promise((resolve) => document.body.appendChild(overlay).addEventListener('click', resolve));
  overlay.remove();
  return window.askStripe({ ...asked, isAuthenticated: true });
}
