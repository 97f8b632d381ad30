"""The OpenGL 3.3 and WebGL2 renderer."""
