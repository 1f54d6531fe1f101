// The standard's usage bits. A browser has them as globals, but each Node binding exports them its own way.

export const enum BufferUsage {
  MapRead = 0x01,
  CopyDestination = 0x08,
  Vertex = 0x20,
}

export const enum TextureUsage {
  CopySource = 0x01,
  CopyDestination = 0x02,
  Binding = 0x04,
  RenderAttachment = 0x10,
}

export const MAP_READ = 0x01;
