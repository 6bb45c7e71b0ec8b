import { Pause, Play } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { Slide } from "~/domain/content/showcase";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";
import { Picture } from "../ui/picture";
import { useCarousel } from "./use-carousel";

/** The bars are radio buttons and CSS shows the checked one's slide, so it works by mouse and keys with no script. */
export function Carousel({ slides }: { slides: Localized<Slide>[] }): ReactNode {
  const { t } = useTranslation();
  const { canPlay, isStopped, toggle, frame } = useCarousel();
  return (
    <section className="carousel" aria-roledescription={t("home.carousel")} aria-label={t("home.featured")} {...frame}>
      {slides.map((slide, index) => (
        <Fragment key={slide.id}>
          <input
            type="radio"
            name="slide"
            defaultChecked={index === 0}
            aria-label={t("home.slide", { number: index + 1, title: slide.title })}
          />
          <div className="slide" style={{ background: slide.background }}>
            <SlideText slide={slide} />
            <Picture picture={slide.picture} width={420} skipOn="(max-width:899px)" priority={index === 0} />
          </div>
        </Fragment>
      ))}
      {canPlay && slides.length > 1 && (
        <button
          type="button"
          className="icon-button"
          aria-label={t(isStopped ? "home.play" : "home.pause")}
          onClick={toggle}
        >
          {isStopped ? <Play size={16} /> : <Pause size={16} />}
        </button>
      )}
    </section>
  );
}

/** A season's banner, or with `isForPhones` what a phone gets in the carousel's place. */
export function Banner({ slide, isForPhones }: { slide: Localized<Slide>; isForPhones?: boolean }): ReactNode {
  return (
    <section className={isForPhones ? "banner phone-welcome" : "banner"} style={{ background: slide.background }}>
      <SlideText slide={slide} />
      <Picture picture={slide.picture} width={150} skipOn={isForPhones ? "(min-width:900px)" : undefined} priority />
    </section>
  );
}

function SlideText({ slide: { title, text, path, action } }: { slide: Localized<Slide> }): ReactNode {
  return (
    <div className="slide-text">
      <h2>{title}</h2>
      <p>{text}</p>
      <Link className="button" to={path} draggable={false}>
        {action}
      </Link>
    </div>
  );
}
