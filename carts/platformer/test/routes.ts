import type { Courier } from './courier.ts';

/** For each stage, a way to its goal past all three letters. */
export const ROUTES: readonly ((courier: Courier) => void)[] = [
  (fox) => {
    fox.jump(10, 13).jump(16, 19).jump(27, 29).jump(30, 33).run(36).jump(37, 41).jump(43.5, 48).jump(52, 56);
    fox.run(66).soar([68, 9.5]).run(72).jump(71, 67).run(66).jump(66, 62).jump(63, 67).jump(68, 72);
    fox.jump(80, 84).dropThrough().soar([86.5, 11]).run(89).jump(90, 94).jump(96.5, 100).jump(107, 110);
    fox.jump(113, 118).jump(119, 124).run(139);
  },
  (fox) => {
    fox.ride(13).hop(26).jump(35.5, 38).ride(41).hop(43.5, 47).jump(58, 61).run(61).dropThrough();
    fox.soar([64, 10]).run(67).jump(68, 72).jump(73.5, 78).jump(80.5, 84).ride(84).hop(101).ride(102).hop(115);
    fox
      .ride(116, 0.25)
      .hop(fox.hero.body.platform?.node ?? 122)
      .rideOn()
      .hop(130)
      .run(147);
  },
  (fox) => {
    fox.jump(11, 15, 19).jump(26, 30, 35, 39).run(47).soar([48, 20]).run(43).run(45).soar([49, 20]).run(52);
    fox.jump(60, 64, 69, 74, 78).run(84).soar([87.5, 15], [95, 10]).run(99);
    fox.jump(103, 107, 111, 115).hop(119.5).jump(120, 124, 128).run(139);
  },
  (fox) => {
    fox.jump(20, 25).jump(28, 32).jump(34.5, 37).jump(40, 44).jump(46, 49).jump(52, 55).hop(53).jump(52, 48);
    fox.jump(49, 53).jump(54, 58, 61).run(64).awaitCalm(64).hop(68, 72).ride(74.5).hop(89).awaitCalm(91);
    fox.hop(95, 100, 104).jump(109.5, 114).run(118).soar([121.5, 11.5]).run(126);
    fox.jump(128, 133).jump(136, 139).jump(142, 145).jump(147, 151, 155).run(164);
  },
];
