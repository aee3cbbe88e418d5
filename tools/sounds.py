"""Synthesises every sound into assets/sounds. Run `python -m tools.sounds`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from game.folders import ASSETS

Wave = NDArray[np.float64]

RATE = 22050
PEAK = 0.8
BATTLE_LOUDNESS = 0.13
# The sounds heard most often sit well under the battle.
LOUDNESS = {
    "click": 0.03,
    "select": 0.045,
    "refuse": 0.06,
    "dice": 0.06,
    "step": 0.03,
    "turn": 0.08,
    "jam": 0.07,
    "dust": 0.07,
    "spark": 0.08,
    "blood": 0.1,
    "victory": 0.11,
    "explosion": 0.19,
    "cannon": 0.2,
    "alert": 0.1,
    "engine": 0.11,
    "tracks": 0.06,
    "bike": 0.09,
    "skid": 0.08,
    "oars": 0.06,
    "splash": 0.11,
}


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(sound: Wave, attack: float) -> Wave:
    """Rises over `attack` seconds and dies away by its end."""
    share = np.linspace(0, 1, len(sound))
    return np.asarray(sound * np.minimum(np.arange(len(sound)) / (attack * RATE), 1) * np.exp(-4 * share) * (1 - share))


def noise(seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    white = np.random.default_rng([round(low), round(high)]).normal(size=len(clock(seconds)))
    band = signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return shaped(band / band.std() * 0.5, attack)


def sweep(seconds: float, start: float, end: float, attack: float = 0.002, rasp: float = 0.0) -> Wave:
    pitch = end + (start - end) * np.exp(-5 * clock(seconds) / seconds)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return shaped(np.sin(phase + rasp * np.sin(phase * 1.41)), attack)


def metal(seconds: float, pitch: float) -> Wave:
    """A struck bar, whose overtones are not harmonic."""
    overtones = (1, 1.59, 2.76, 4.07, 5.4)
    return mix(*(sweep(seconds / ratio**0.6, pitch * ratio, pitch * ratio, 0.001) / (1 + ratio) for ratio in overtones))


def horn(seconds: float, pitch: float) -> Wave:
    phase = 2 * np.pi * pitch * clock(seconds)
    tones = [np.sin(phase * n * detune) / n**1.5 for n in range(1, 8) for detune in (0.997, 1.003)]
    return shaped(np.sum(tones, axis=0) / 3, 0.08)


def after(seconds: float, sound: Wave) -> Wave:
    return np.concatenate([np.zeros(round(seconds * RATE)), sound])


def mix(*sounds: Wave) -> Wave:
    total = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def hall(sound: Wave, seconds: float = 0.45, wet: float = 0.3) -> Wave:
    """The echo of a steel dome."""
    echo = after(0.025, noise(seconds, 120, 2400))
    return mix(sound, wet * signal.fftconvolve(sound, echo / np.linalg.norm(echo)))


def report(seconds: float, depth: float) -> Wave:
    """A gun going off: crack, blast and thump, overdriven together."""
    return np.tanh(
        1.6 * mix(noise(0.035, 1200, 6000), noise(seconds, depth * 2, depth * 20), sweep(seconds, depth * 3, depth))
    )


def thud(seconds: float, pitch: float) -> Wave:
    return mix(sweep(seconds, pitch * 2, pitch), 0.7 * noise(seconds * 0.7, 100, pitch * 11))


def rattle(times: tuple[float, ...], pitch: float, decay: float) -> Wave:
    pitches = [pitch * (1 + 0.13 * (index * 3 % 5)) for index in range(len(times))]
    knocks = [mix(noise(0.03, tone, tone * 2.6), 0.5 * sweep(0.035, tone, tone * 0.9)) for tone in pitches]
    return mix(*(after(time, knocks[index] * decay**index) for index, time in enumerate(times)))


def shots() -> dict[str, Wave]:
    return {
        "bullet": hall(report(0.17, 95)),
        "burst": hall(mix(*(after(i * 0.075, report(0.11, 84 + 7 * (i % 3))) for i in range(6)))),
        "shotgun": hall(mix(report(0.34, 62), after(0.36, 0.3 * rattle((0, 0.11), 800, 1)))),
        "las": hall(mix(0.6 * sweep(0.22, 2300, 260, rasp=1.4), noise(0.07, 1800, 6500), 0.5 * thud(0.12, 110))),
        "bolt": hall(mix(report(0.22, 60), after(0.04, 0.5 * noise(0.35, 900, 3400, 0.05)))),
        "plasma": hall(mix(sweep(0.55, 760, 70, 0.02, 3), 0.6 * noise(0.5, 1400, 5000, 0.04), thud(0.35, 55))),
        "melta": hall(mix(noise(0.8, 1500, 5200, 0.15), noise(0.8, 90, 600, 0.1), 0.5 * sweep(0.8, 70, 170, 0.1, 2))),
        "missile": hall(
            mix(0.7 * report(0.2, 55), 1.6 * noise(1.0, 300, 2400, 0.2), 0.3 * sweep(0.9, 200, 520, 0.2, 2))
        ),
        "grenade": hall(mix(sweep(0.16, 340, 120), 0.5 * noise(0.08, 300, 1600), 0.3 * noise(0.45, 700, 1900, 0.2))),
        "flame": hall(
            mix(
                2 * noise(1.1, 60, 650, 0.14),
                0.7 * noise(1.0, 700, 3600, 0.1),
                after(0.2, 0.15 * rattle((0, 0.09, 0.13, 0.27, 0.4), 1500, 0.85)),
            )
        ),
    }


def impacts() -> dict[str, Wave]:
    blast = np.tanh(2 * mix(noise(1.3, 35, 380), 0.6 * noise(0.45, 300, 3000), sweep(0.8, 120, 36)))
    return {
        "spark": hall(mix(noise(0.04, 1800, 7000), 0.7 * metal(0.16, 1350), 0.2 * sweep(0.3, 3400, 1500, 0.02)), 0.3),
        "blood": mix(thud(0.16, 80), after(0.02, 0.4 * noise(0.16, 600, 2200, 0.015))),
        "explosion": hall(mix(blast, after(0.4, 0.13 * rattle((0, 0.1, 0.17, 0.33, 0.46), 700, 0.8))), 0.6),
        "dust": mix(0.6 * thud(0.08, 110), noise(0.28, 400, 2800, 0.008)),
        "clash": hall(
            mix(
                0.3 * noise(0.12, 700, 2600, 0.08),
                after(0.07, mix(noise(0.04, 1500, 7000), metal(0.55, 790), metal(0.4, 1130))),
            )
        ),
        "down": hall(mix(thud(0.22, 68), after(0.14, 0.7 * thud(0.25, 55)), after(0.2, 0.25 * metal(0.15, 620))), 0.3),
        "out": hall(mix(thud(0.45, 48), after(0.05, metal(1.2, 110)))),
        "jam": mix(rattle((0, 0.13, 0.19), 900, 0.9), after(0.19, 0.6 * metal(0.16, 410))),
    }


def diesel(pace: Wave) -> Wave:
    """An engine that fires `pace` times a second, given for each sample."""
    phase = 2 * np.pi * np.cumsum(pace) / RATE
    firing = (0.5 + 0.5 * np.sin(phase)) ** 5 * (1 + 0.35 * np.sin(phase / 4))
    white = np.random.default_rng(7).normal(size=len(pace))
    roar = signal.sosfilt(signal.butter(2, (70, 900), "bandpass", fs=RATE, output="sos"), white)
    return np.asarray(np.tanh(firing * (roar / roar.std() + 1.2 * np.sin(phase * 4)) + 0.3 * np.sin(phase * 2)))


def curve(times: tuple[float, ...], values: tuple[float, ...]) -> Wave:
    return np.asarray(np.interp(clock(times[-1]), times, values))


def vehicles() -> dict[str, Wave]:
    wail = 2 * np.pi * np.cumsum(curve((0, 0.4, 0.65, 0.95, 1.4), (300, 720, 520, 740, 430))) / RATE
    siren = np.tanh(2 * np.sin(wail)) + 0.6 * np.tanh(2 * np.sin(wail * 1.2))
    starter = mix(*(after(i * 0.15, mix(0.4 * sweep(0.16, 150, 260, 0.03, 2), 0.4 * thud(0.1, 60))) for i in range(4)))
    running = diesel(curve((0, 0.45, 0.9, 1.6), (11, 44, 27, 22))) * curve((0, 0.1, 0.6, 1.2, 1.6), (0, 1, 1, 0.6, 0))
    links = [after(i * 0.085, metal(0.09, 420 + 70 * (i * 3 % 4))) for i in range(14)]
    rolling = mix(0.7 * diesel(curve((0, 1.3), (28, 33))), *links) * curve((0, 0.15, 0.9, 1.3), (0, 1, 1, 0))
    boom = np.tanh(2.5 * mix(report(0.5, 42), noise(1.2, 30, 320), sweep(0.9, 95, 32)))
    return {
        "cannon": hall(mix(boom, after(0.75, 0.2 * metal(0.3, 260))), 0.8, 0.4),
        "alert": hall(siren * curve((0, 0.12, 1.1, 1.4), (0, 1, 1, 0)), 0.25),
        "engine": mix(starter, after(0.58, thud(0.25, 50)), after(0.58, running)),
        "tracks": rolling,
    }


def bikes() -> dict[str, Wave]:
    # Up through a gear change, then the drop in pitch as it passes.
    revs = curve((0, 0.35, 0.45, 0.85, 1.05, 1.5), (34, 92, 66, 112, 80, 68))
    passing = curve((0, 0.1, 0.4, 0.9, 1.15, 1.5), (0, 0.45, 0.6, 1, 0.4, 0))
    pitch = curve((0, 0.2, 0.8), (980, 1120, 720)) + 45 * np.sin(clock(0.8) * 2 * np.pi * 31)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    squeal = (np.sin(phase) + 0.5 * np.sin(phase * 1.48)) * curve((0, 0.06, 0.5, 0.8), (0, 0.4, 0.3, 0))
    return {
        "bike": hall(diesel(revs) * passing, 0.3, 0.2),
        "skid": hall(mix(squeal, noise(0.9, 500, 3800, 0.05), 0.6 * noise(0.8, 80, 400, 0.05)), 0.3),
    }


def river() -> dict[str, Wave]:
    def bubbles(*times: float) -> Wave:
        pitches = [170 + 55 * (index * 3 % 5) for index in range(len(times))]
        return mix(*(after(time, sweep(0.09, low, low * 2.4, 0.008)) for time, low in zip(times, pitches, strict=True)))

    creak = 0.3 * sweep(0.24, 240, 340, 0.08, 4)
    stroke = mix(0.5 * thud(0.07, 150), creak, after(0.12, mix(noise(0.5, 250, 1700, 0.16), 0.25 * bubbles(0.2, 0.3))))
    mains = 2 * np.pi * np.cumsum(curve((0, 0.6, 1.6, 2.2), (38, 62, 62, 44))) / RATE
    hum = np.tanh(2 * np.sin(mains) + np.sin(mains * 3.02)) * curve((0, 0.4, 1.6, 2.2), (0, 0.25, 0.25, 0))
    return {
        "splash": hall(
            mix(thud(0.2, 70), 1.3 * noise(0.65, 350, 3600, 0.025), 0.4 * bubbles(0.18, 0.3, 0.37, 0.52, 0.7)), 0.3
        ),
        "oars": mix(stroke, after(0.68, 0.85 * stroke)),
        "swing": hall(mix(thud(0.3, 52), 1.5 * metal(1.3, 131), metal(0.7, 311), after(0.2, hum)), 0.6),
    }


def interface() -> dict[str, Wave]:
    chord = [
        after(time, horn(1.9 - time, pitch))
        for time, pitch in ((0, 110), (0.2, 164.8), (0.4, 220), (0.62, 277.2), (0.62, 329.6))
    ]
    return {
        "click": mix(noise(0.025, 900, 3600), 0.6 * sweep(0.04, 620, 380)),
        "select": mix(rattle((0, 0.05), 1000, 0.8), after(0.05, 0.6 * metal(0.14, 660))),
        "refuse": mix(sweep(0.14, 170, 140, rasp=1.2), after(0.11, sweep(0.2, 135, 105, rasp=1.2))),
        "dice": rattle((0, 0.035, 0.1, 0.15, 0.22, 0.26, 0.32, 0.355, 0.385, 0.405), 950, 0.86),
        "step": mix(thud(0.08, 85), after(0.025, 0.25 * noise(0.07, 1200, 4200, 0.01))),
        "turn": hall(mix(0.7 * thud(0.25, 62), metal(0.9, 196), after(0.14, 0.7 * metal(0.8, 294)))),
        "victory": hall(mix(*chord, thud(0.4, 55), after(0.62, thud(0.5, 55))), 0.6, 0.4),
    }


def levelled(sound: Wave, loudness: float) -> Wave:
    """Matches sounds by their loudest tenth of a second, less the bass that small speakers lack; rounds off peaks."""
    sound = signal.sosfilt(signal.butter(2, 30, "highpass", fs=RATE, output="sos"), sound)
    heard = signal.sosfilt(signal.butter(1, 120, "highpass", fs=RATE, output="sos"), sound)
    loudest = np.sqrt(np.convolve(heard**2, np.ones(RATE // 10)).max() / (RATE // 10))
    fade = np.minimum(np.arange(len(sound))[::-1] / (0.01 * RATE), 1)
    return np.asarray(PEAK * np.tanh(sound * loudness / loudest / PEAK) * fade)


def write(path: Path, sound: Wave) -> None:
    samples = np.trim_zeros((sound * 32767).round().astype("<i2"), "b")
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())


def main() -> None:
    folder = ASSETS / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in (shots() | impacts() | vehicles() | bikes() | river() | interface()).items():
        write(folder / f"{name}.wav", levelled(sound, LOUDNESS.get(name, BATTLE_LOUDNESS)))


if __name__ == "__main__":
    main()
