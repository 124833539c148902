// In a sandboxed frame, WebKit takes 'self' to mean the frame's empty origin, and so blocks every file of the site.
// A policy cannot be loosened once read, so this runs just before it and writes the same policy with the origin
// spelt out. The open <noscript> hides the original, and is closed by the empty one that follows it in index.html.
if (window.origin === "null" && /^https?:$/.test(location.protocol)) {
  document.write(
    '<meta http-equiv="Content-Security-Policy" content="' +
      POLICY.replace(/'self'/g, "'self' " + location.protocol + "//" + location.host) +
      '"><noscript>'
  );
}
