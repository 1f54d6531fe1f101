/** Macros that every file has. The drums are played at the note that follows them; the effects are whole sounds. */
export const PRESETS: Readonly<Record<string, string>> = {
  square: '@pulse(50)',

  kick: '@sine @env(0,110,0,10) @slide(-20) @vib(0,0)',
  snare: '@noise @env(0,130,0,10) @slide(0) @vib(0,0)',
  hat: '@noise @env(0,35,0,5) @slide(0) @vib(0,0)',

  blip: '@pulse(50) @env(0,60,30,15) v10 o5 a50ms',
  coin: '@pulse(25) @env(0,0,100,5) v11 o5 g55ms @env(0,280,0,10) o6 d280ms',
  jump: '@pulse(35) @env(0,200,20,30) @slide(14) v12 o4 d170ms',
  laser: '@saw @env(0,170,0,10) @slide(-26) v13 o6 g170ms',
  hit: '@noise @env(0,110,0,10) @slide(-18) v15 o5 c110ms',
  explosion: '@noise @env(0,750,0,30) @slide(-30) v15 o4 c750ms',
  powerup: '@pulse(25) @env(0,0,100,10) v11 o4 f55ms a55ms >c55ms f55ms a55ms @env(0,260,0,10) @vib(40,14) >c260ms',
  lose: '@triangle @env(0,0,100,30) v15 o4 g160ms e-160ms @slide(-7) @vib(50,7) c520ms',
};
