host-not-allowed = The bot's host decides who may run games here. To be let in, send them your Telegram id: <code>{ $id }</code>
