// There is no way to plug in a real pad here, so these drive the binding's JavaScript interface.
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { Controls, Devices } from '../../../cartridge-sdk/index.ts';
import { Pads } from '../../../console/desktop/pads.ts';
import { InputLatch } from '../../../console/machine/input-latch.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';

function bench() {
  const instances = new Map();
  const controllers = Object.assign(new EventEmitter(), {
    devices: [],
    openDevice(device) {
      if (device.guid === 'busy') throw new Error('in use');
      return instances.set(device, new EventEmitter()).get(device);
    },
  });
  const latch = new InputLatch();
  const pads = new Pads(controllers, latch);
  let nextId = 0;
  return {
    plug(guid) {
      const device = { id: nextId++, guid };
      controllers.devices.push(device);
      controllers.emit('deviceAdd', { device });
      pads.update();
      return {
        emit: (...event) => instances.get(device).emit(...event),
        unplug() {
          instances.get(device)?.emit('close');
          controllers.devices = controllers.devices.filter((other) => other !== device);
          // As the binding does, it names the last of the list and not the one that went.
          controllers.emit('deviceRemove', { device: controllers.devices.at(-1) });
          pads.update();
        },
      };
    },
    read: () => new Devices(latch.take()),
  };
}

const connected = (devices) => [1, 2, 3, 4].filter((device) => devices.isConnected(device));

test('buttons and axes reach the slot of their pad', () => {
  const { plug, read } = bench();
  plug('a');
  const second = plug('b');
  second.emit('buttonDown', { button: 'dpadLeft' });
  second.emit('buttonDown', { button: 'guide' });
  second.emit('buttonDown', { button: '' });
  second.emit('axisMotion', { axis: 'rightStickY', value: -0.5 });
  const devices = read();
  assert.deepEqual(
    [1, 2].map((device) => devices.isDown(device, Controls.PAD_DPAD_LEFT)),
    [false, true],
  );
  assert.equal(devices.isDown(2, Controls.PAD_GUIDE), false);
  near(devices.axis(2, Controls.AXIS_RIGHT_Y), -0.5, 1e-4);
});

test('unplugging lets go of everything and moves nobody else', () => {
  const { plug, read } = bench();
  const [first, second] = [plug('a'), plug('b')];
  first.emit('buttonDown', { button: 'a' });
  first.emit('axisMotion', { axis: 'leftStickX', value: 1 });
  read();
  first.unplug();
  second.emit('buttonDown', { button: 'b' });
  const devices = read();
  assert.deepEqual(connected(devices), [2]);
  assert.deepEqual(
    [devices.isDown(1, Controls.PAD_A), devices.axis(1, 0), devices.isDown(2, Controls.PAD_B)],
    [false, 0, true],
  );
});

test('a pad that comes back gets its old slot', () => {
  const { plug, read } = bench();
  [plug('a'), plug('b')].forEach((pad) => pad.unplug());
  plug('b');
  assert.deepEqual(connected(read()), [2]);
});

test('a fifth pad waits for a slot, and one that cannot be opened takes none', () => {
  const { plug, read } = bench();
  plug('busy');
  const pads = ['a', 'b', 'c', 'd', 'e'].map(plug);
  pads[2].unplug();
  pads[4].emit('buttonDown', { button: 'x' });
  const devices = read();
  assert.deepEqual(connected(devices), [1, 2, 3, 4]);
  assert.ok(devices.isDown(3, Controls.PAD_X));
});

test('a trigger runs from 0 to 1, whether the binding reports it from 0 or from 0.5', () => {
  const { plug, read } = bench();
  const pad = plug('a');
  const pull = (axis, id, values) =>
    values.map((value) => {
      pad.emit('axisMotion', { axis, value });
      return read().axis(1, id);
    });
  near(pull('leftTrigger', Controls.AXIS_TRIGGER_LEFT, [0.55, 1, 0.75, 0.500008]), [0.1, 1, 0.5, 0], 1e-4);
  near(pull('rightTrigger', Controls.AXIS_TRIGGER_RIGHT, [0.1, 1, 0.5, 0]), [0.1, 1, 0.5, 0], 1e-4);
});
