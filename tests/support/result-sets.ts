/** With 91106 as well, these earn University Entrance. As they are, they lack one reading credit. */
export const oneCreditShort =
  '32403A 32405A 32406A 91105M 91101A 91473A 91601M 91603E 91605M 91606A 91580E 91584M 91585M 91586E 91399M 91400A 91401E 91403M 91581A';
