//! Light or dark, as a Linux desktop has it. The window system does not say, but the desktop's portal does.

use eframe::egui::{Context, Theme};
use futures_lite::StreamExt;
use zbus::zvariant::{OwnedValue, Value};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// With no portal, it stays light.
pub fn follow(context: Context) {
    let _detached = std::thread::Builder::new().spawn(move || crate::work::finish(listen(&context)));
}

async fn listen(context: &Context) -> zbus::Result<()> {
    let apply = |scheme: OwnedValue| {
        context.options_mut(|options| options.fallback_theme = theme_of(&scheme));
        context.request_repaint();
    };
    let session = zbus::Connection::session().await?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings = zbus::Proxy::new(&session, name, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = settings.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)]).await?;
    apply(settings.call("Read", &SETTING).await?);
    while let Some(change) = changes.next().await {
        apply(change.body().deserialize::<(String, String, OwnedValue)>()?.2);
    }
    Ok(())
}

fn theme_of(scheme: &Value<'_>) -> Theme {
    match scheme {
        Value::Value(inner) => theme_of(inner),
        Value::U32(PREFERS_DARK) => Theme::Dark,
        _ => Theme::Light,
    }
}
