#!/usr/bin/env node
import { launch } from './bootstrap.js';

await launch('rgame-cart');
