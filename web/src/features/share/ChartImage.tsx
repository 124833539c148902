import { render } from "preact";
import { Chart, type ChartProps } from "../../ui/Chart";
import { useAnswer } from "../../ui/useAnswer";

const SHARPNESS = 3;

/** The chart as a PNG, since many wikis refuse an SVG. */
async function picture(props: ChartProps): Promise<string> {
  const holder = document.createElement("div");
  render(<Chart {...props} />, holder);
  const chart = holder.firstChild as SVGSVGElement;
  const { width, height } = chart.viewBox.baseVal;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(chart))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SHARPNESS,
    height: height * SHARPNESS,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

export function ChartImage(props: ChartProps) {
  const address = useAnswer(() => picture(props), [props]);
  if (!address) return null;
  return (
    <>
      <img class="preview" alt="The chart of these odds" src={address} />
      <a class="button" href={address} download="odds.png">
        Save the chart as an image
      </a>
    </>
  );
}
