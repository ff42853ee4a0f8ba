uniform float shine = 1.0;
