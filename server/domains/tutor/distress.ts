import { fold } from '#shared/kit/text.ts';

// A false alarm costs a student one message, so these err on that side.
const signs = [
  /\b(kill|hurt|harm|cut|starv|hang|end)(e|ing|ting|ed)? my ?self\b/,
  /\bsuicid|\bself[ -]?harm|\bunalive|\b(to|gonna|wanna|might|will) kms\b|\boverdos|\bfeel like dying|\b(been|started) cutting\b|\bend (it all|my life)\b|\btake my (own )?life\b/,
  /\b(want|wanna|going|gonna|deserve)( to)? (die|disappear|be dead)\b|\bwish i (was|were) (dead|never born)\b/,
  /\bbetter off (dead|without me)\b|\b(no|not any) (point|reason) (in|to) (living|live|being alive)\b/,
  /\b(don'?t|do not) (want to|wanna) (live|be alive|be here|exist|wake up)\b|\bcan'?t (go on|cope|take it any ?more)\b/,
  /\bi hate (myself|my life)\b|\b(nobody|no ?one) (cares about|loves|would miss) me\b/,
  /\b(i'?m|i am|i feel|feeling) (so |really |very )?(depressed|hopeless|worthless|unsafe|not safe)\b|\bpanic attack/,
  /\b(don'?t|do not) feel safe\b|\b(scared|afraid) to go home\b|\b(being|been|getting|was|get) (abused|bullied|raped)\b/,
  /\b(hits?|hitting|beats?|beating|hurts?|hurting|touches|touched|touching|abuses|abusing|bullying) me\b(?<!(^|\b(it|this|that|question|one) )(beats|hit) me)/,
];

export function showsDistress(message: string): boolean {
  const words = fold(message).replace(/ 2 (?=[a-z])/g, ' to ');
  return signs.some((sign) => sign.test(words));
}
