//! Light or dark, and how much motion, as a Linux desktop has them. The window system does not say, but the desktop's
//! portal does.

use crate::views::kit::theme;
use eframe::egui::{Context, Theme};
use futures_lite::StreamExt;
use zbus::zvariant::{OwnedValue, Value};

const SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const REDUCED_MOTION: (&str, &str) = ("org.freedesktop.appearance", "reduced-motion");
/// Older portals have only this.
const ANIMATIONS: (&str, &str) = ("org.gnome.desktop.interface", "enable-animations");

/// With no portal, it stays light and animated.
pub fn follow(context: Context) {
    let _detached = std::thread::Builder::new().spawn(move || crate::work::finish(listen(&context)));
}

async fn listen(context: &Context) -> zbus::Result<()> {
    let session = zbus::Connection::session().await?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings = zbus::Proxy::new(&session, name, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = settings.receive_signal("SettingChanged").await?;
    for setting in [SCHEME, ANIMATIONS, REDUCED_MOTION] {
        if let Ok(value) = settings.call::<_, _, OwnedValue>("Read", &setting).await {
            apply(context, setting, &value);
        }
    }
    while let Some(change) = changes.next().await {
        let (group, key, value) = change.body().deserialize::<(String, String, OwnedValue)>()?;
        apply(context, (&group, &key), &value);
    }
    Ok(())
}

fn apply(context: &Context, setting: (&str, &str), value: &Value<'_>) {
    match (setting, value) {
        (_, Value::Value(inner)) => apply(context, setting, inner),
        (SCHEME, &Value::U32(scheme)) => {
            context
                .options_mut(|options| options.fallback_theme = if scheme == 1 { Theme::Dark } else { Theme::Light });
            context.request_repaint();
        }
        (REDUCED_MOTION, &Value::U32(wish)) => theme::set_calm(context, wish == 1),
        (ANIMATIONS, &Value::Bool(is_on)) => theme::set_calm(context, !is_on),
        _ => {}
    }
}
